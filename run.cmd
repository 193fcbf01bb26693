@echo off
rem Sets up whatever is missing, then runs `tabletale ARGS`.
setlocal
set "TALE_ROOT=%~dp0"
set "TALE_PYTHON="
set "TALE_UNFIT="
if defined PYTHON call :try "%PYTHON%"
rem The pinned versions are tested on 3.11, and the newest Python is the last to get wheels.
call :try py -3.11
call :try py -3.12
call :try py -3.13
call :try python
call :try py -3
if not defined TALE_PYTHON goto explain

%TALE_PYTHON% "%TALE_ROOT%scripts\setup_windows.py" <nul
if not "%errorlevel%"=="0" exit /b 1
rem The code in this folder comes before the installed copy, so that an update needs no new installation.
set "PYTHONPATH=%TALE_ROOT%."
"%TALE_ROOT%.venv\Scripts\python.exe" -P -m tabletale %*
exit /b %errorlevel%

:try
if defined TALE_PYTHON exit /b
%* "%TALE_ROOT%scripts\platforms.py" >nul 2>nul <nul
set "TALE_OUTCOME=%errorlevel%"
rem That script fails with 3 on a Python that runs but will not do.
if "%TALE_OUTCOME%"=="3" set TALE_UNFIT=%*
if "%TALE_OUTCOME%"=="0" set TALE_PYTHON=%*
exit /b

:explain
if not defined TALE_UNFIT goto missing
%TALE_UNFIT% "%TALE_ROOT%scripts\platforms.py"
exit /b 1

:missing
echo Tabletale needs Python 3.11 or newer; install it from python.org, or set PYTHON to its path. 1>&2
exit /b 1
