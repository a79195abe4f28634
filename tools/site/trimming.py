"""What is left out of the download: patterns for paths within each source."""

from fnmatch import fnmatchcase

LIBRARY = """
    __hello__* __phello__/* _markupbase* _py_abc* _pydatetime* _pydecimal* _pyio* _pyrepl/*
    antigravity* argparse* bdb* cProfile* cmd.* compileall* configparser* difflib* doctest* email/*
    filecmp* fileinput* ftplib* getopt* getpass* html/* http/* imaplib* logging/config*
    logging/handlers* mailbox* mimetypes* modulefinder* multiprocessing/* netrc* optparse* pdb*
    pickletools* plistlib* poplib* profile* pstats* pty* pyclbr* pydoc* shelve* smtplib*
    socketserver* symtable* tabnanny* this* timeit* tomllib/* trace.* tty* unittest/*
    urllib/request* urllib/robotparser* wave* wsgiref/* xml/* xmlrpc/* zipapp*
    encodings/big5* encodings/cp[0-35-9]* encodings/cp424* encodings/euc* encodings/gb*
    encodings/iso* encodings/koi* encodings/mac* encodings/shift*
"""
WHEELS = """
    *.dist-info/* *.a *.c *.h *.ini *.md *.pc *.pxd *.pyi *.pyx */tests/* *_tests.* */LICENSE
    */_examples/* numpy/_core/include/* numpy/_pyinstaller/* numpy/conftest.py numpy/f2py/*
    numpy/testing/*
"""
PARLOUR = """
    */__pycache__/* parlour/__main__.py parlour/arena/* parlour/rl/* parlour/ui/*
    parlour/*/arena.py parlour/dits/solver/proof.py
"""


def without(patterns: str, files: dict[str, bytes]) -> dict[str, bytes]:
    unwanted = patterns.split()
    return {
        name: data
        for name, data in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in unwanted)
    }
