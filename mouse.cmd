@echo off
rem Starts the mouse command, from a checkout (building what is missing) or from the archive.
setlocal
set "mouse_home=%~dp0."

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%java%" goto no_java) else (where /q java || goto no_java)

set "jar=%mouse_home%\lib\mouse.jar"
if exist "%jar%" goto run

set "jar=%mouse_home%\org.micromouse.dsl\target\mouse.jar"
set "module=org.micromouse.dsl"
set "made=%jar%"
if "%~1"=="ide" set "module=org.micromouse.dsl.ui"
if "%~1"=="ide" set "made=%mouse_home%\org.micromouse.dsl.ui\target\ide\plugins\org.micromouse.dsl.ui.jar"
if exist "%made%" goto run

where /q mvn || goto no_maven
echo mouse: building %module%; this takes a minute or so, once. 1>&2
pushd "%mouse_home%"
rem Standard output and input belong to the command, so Maven gets neither.
call mvn --batch-mode --quiet --projects %module% --also-make package 1>&2 <nul
popd
if not exist "%made%" exit /b 2

:run
"%java%" -XX:+UseSerialGC "-Dmouse.home=%mouse_home%" -jar "%jar%" %*
exit /b %errorlevel%

:no_java
echo mouse: Java 17 or later is needed, on the PATH or in JAVA_HOME. 1>&2
exit /b 2

:no_maven
echo mouse: Maven is needed to build this checkout. 1>&2
exit /b 2
