@setlocal
@set ELECTRON_RUN_AS_NODE=1
@"%~dp0..\Specdesk.exe" "%~dp0..\resources\app\bin\specdesk.js" %*
