@echo off
rem Runs dicelab from any folder. Options for Java itself go in DICELAB_JAVA_OPTS.
setlocal DisableDelayedExpansion
set "DICELAB_JAVA=java"
if defined JAVA_HOME set "DICELAB_JAVA=%JAVA_HOME%\bin\java.exe"

rem A missing or old Java would give an exit code that means something else here.
"%DICELAB_JAVA%" --dry-run -jar "%~dp0..\dicelab.jar" >nul 2>&1 <nul
if %ERRORLEVEL% neq 0 (
  echo error: dicelab needs Java 17 or newer; install it, or set JAVA_HOME 1>&2
  exit /b 4
)

"%DICELAB_JAVA%" "@%~dp0java.options" "-Ddicelab.launcher=%~f0" %DICELAB_JAVA_OPTS% -jar "%~dp0..\dicelab.jar" %*
exit /b %ERRORLEVEL%
