@echo off
rem Starts Felt Blackjack on Windows: finds Python 3.11 or later, and runs play.py with it.
setlocal
set "BLACKJACK_LAUNCHER=1"
set "PYTHON="
for %%P in ("py -3" "python" "python3" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do (
    if not defined PYTHON call :try %%P
)
if not defined PYTHON goto no_python

%PYTHON% "%~dp0play.py" %*
set "STATUS=%ERRORLEVEL%"
goto finish

:no_python
echo Error: The game needs Python 3.11 or later, and found none that new. 1>&2
echo Install a current Python from https://www.python.org/downloads/ and start the game again. 1>&2
set "STATUS=1"

:finish
rem A double-clicked window closes with its program, so a failure waits to be read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%

:try
call %~1 -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
if "%ERRORLEVEL%"=="0" set "PYTHON=call %~1"
exit /b 0
