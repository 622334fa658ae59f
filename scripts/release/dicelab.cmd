@echo off
rem Runs dicelab from any folder. Options for Java itself go in DICELAB_JAVA_OPTS.
setlocal DisableDelayedExpansion
set "DICELAB_JAVA=java"
if defined JAVA_HOME set "DICELAB_JAVA=%JAVA_HOME%\bin\java.exe"
set DICELAB_TRIAL=-cp "%~dp0..\dicelab.jar" dev.dicelab.cli.TrialStart

rem A Java that cannot start exits with 1, which here means that the answer is no. So it is tried first.
set "DICELAB_COLLECTOR=-XX:+UseSerialGC"
"%DICELAB_JAVA%" "@%~dp0java.options" %DICELAB_COLLECTOR% %DICELAB_JAVA_OPTS% %DICELAB_TRIAL% >nul 2>&1 <nul
if %ERRORLEVEL% equ 42 goto run

rem Java refuses two collectors, so ours gives way to the user's.
set "DICELAB_COLLECTOR="
"%DICELAB_JAVA%" "@%~dp0java.options" %DICELAB_JAVA_OPTS% %DICELAB_TRIAL% >nul 2>&1 <nul
if %ERRORLEVEL% equ 42 goto run

"%DICELAB_JAVA%" "@%~dp0java.options" %DICELAB_JAVA_OPTS% %DICELAB_TRIAL% 1>&2 <nul
echo error: Java cannot start dicelab. It needs Java 17 or newer, on the PATH or in JAVA_HOME, and sound options 1>&2
echo in DICELAB_JAVA_OPTS, JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and _JAVA_OPTIONS. 1>&2
exit /b 4

:run
"%DICELAB_JAVA%" "@%~dp0java.options" %DICELAB_COLLECTOR% "-Ddicelab.launcher=%~f0" %DICELAB_JAVA_OPTS% -jar "%~dp0..\dicelab.jar" %*
exit /b %ERRORLEVEL%
