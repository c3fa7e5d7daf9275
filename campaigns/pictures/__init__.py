"""Any uploaded picture as a small, upright WebP in sRGB, with nothing of the file but its pixels.

Start at `uploads.picture_encoded`. Only that module imports Django: the others run in a process of
their own, `__main__`.
"""
