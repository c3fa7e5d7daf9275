"""Any uploaded picture as a small, upright WebP in sRGB, with nothing of the file but its pixels.

Start at `uploads.picture_encoded`. Only that module imports Django, since the decoding runs in a
process of its own, `__main__`.
"""
