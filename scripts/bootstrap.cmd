@echo off
rem Finds a Python, and runs bootstrap.py in it. There is no .ps1, which an execution policy could forbid.
setlocal
rem Each is tried, because `python` may be a stub that only points to the Store.
for %%p in (py python python3) do (
    call %%p -IS -c "import sys; sys.exit(sys.hexversion < 0x3080000)" >nul 2>nul <nul
    if not errorlevel 1 (
        set "found=%%p"
        goto found
    )
)
echo error: Jounce needs Python, and there is none on PATH. Install it from python.org. 1>&2
exit /b 1

:found
%found% "%~dp0bootstrap.py" %*
exit /b %errorlevel%
