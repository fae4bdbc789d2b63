@echo off
rem Starts the mouse command, from a checkout (building what is missing or old) or from the archive.
setlocal EnableExtensions DisableDelayedExpansion

rem Java loses letters outside the system's code page from its command line. A short path has none,
rem and the arguments also go by the environment.
set "mouse_home=%~sdp0."
set mouse_arguments=%*

set "mouse_java=java"
if not defined JAVA_HOME goto find_jar
set "JAVA_HOME=%JAVA_HOME:"=%"
set "mouse_java=%JAVA_HOME%\bin\java.exe"

:find_jar
set "mouse_archive="
set "mouse_checkout="
set "mouse_jars=%mouse_home%\lib"
if exist "%mouse_jars%\mouse.jar" goto ask
set "mouse_jars=%mouse_home%\org.micromouse.dsl\target"
set mouse_checkout="%mouse_home%"

:ask
for /f "usebackq tokens=1,2,*" %%a in (`call "%mouse_java%" -cp "%mouse_jars%\mouse.jar" org.micromouse.dsl.cli.WindowsLauncher "%mouse_jars%\mouse.jar" %mouse_checkout% 2^>nul ^<nul`) do (
  if "%%a"=="start:" set "mouse_archive=%%b" & set "mouse_options=%%c"
)
if defined mouse_archive goto run

rem Java 17 is the first that knows this option.
call "%mouse_java%" --enable-native-access=ALL-UNNAMED -version >nul 2>nul <nul
if not "%errorlevel%"=="0" goto no_java
if not defined mouse_checkout goto no_jar

set "mouse_module=org.micromouse.dsl"
if "%~1"=="ide" set "mouse_module=org.micromouse.dsl.ui"
for %%m in (mvn.cmd mvn.exe mvn.bat) do if not "%%~$PATH:m"=="" goto build
echo mouse: Maven is needed to build this checkout. 1>&2
exit /b 2

:build
echo mouse: building %mouse_module%; this takes a minute or so, once. 1>&2
pushd "%mouse_home%"
rem Standard output and input belong to the command, so Maven gets neither.
call mvn --batch-mode --quiet --projects %mouse_module% --also-make package 1>&2 <nul
set "mouse_status=%errorlevel%"
popd
set "mouse_checkout="
if "%mouse_status%"=="0" goto ask
echo mouse: the build failed. 1>&2
exit /b 2

:run
"%mouse_java%" %mouse_options% "-XX:SharedArchiveFile=%mouse_jars%\%mouse_archive%" "-Dmouse.home=%mouse_home%" -jar "%mouse_jars%\mouse.jar" %*
exit /b %errorlevel%

:no_java
echo mouse: Java 17 or later is needed, on the PATH or in JAVA_HOME. 1>&2
exit /b 2

:no_jar
echo mouse: Java cannot open "%mouse_jars%\mouse.jar". If that path has letters other than A to Z, move the folder. 1>&2
exit /b 2
