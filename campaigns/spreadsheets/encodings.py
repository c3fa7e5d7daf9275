# A few names are too little to tell these apart by, so people say which one is theirs.
WESTERN = "cp1252"
CODE_PAGES = {
    WESTERN: "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
}


def decoded(data: bytes, code_page: str = "utf-8") -> str | None:
    """A file's text, if it is in Unicode or in that code page. Anything else would be a guess."""
    from bs4 import UnicodeDammit  # Late, to keep it out of workers that import nothing.

    read = UnicodeDammit(data, user_encodings=["utf-8", code_page])
    text, encoding = read.unicode_markup or "", read.original_encoding or code_page
    is_guess = read.contains_replacement_characters or not encoding.startswith(("utf", code_page))
    # UTF-16 without its byte-order mark has a null beside each Latin letter.
    return None if is_guess or text.rstrip("\0").count("\0") > len(text) / 4 else text
