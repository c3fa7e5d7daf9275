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
