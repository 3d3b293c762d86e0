@echo off
rem Double-click this on Windows to run Outpost Companion.
pushd "%~dp0"

rem Without Python, "python" is a stub that opens the Store, and it fails this test.
set "CHECK=import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel% equ 0 goto run
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel% equ 0 goto run

echo Outpost Companion needs Python 3.11 or newer, and this computer does not have it.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
goto stopped

:run
%PYTHON% scripts\serve.py --open %*
if %errorlevel% equ 0 exit /b 0

:stopped
rem Or the window would close before anybody could read why.
pause
exit /b 1
