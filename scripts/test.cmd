@rem The same as `test`, for cmd and PowerShell.
@"%~dp0bootstrap.cmd" test %*
