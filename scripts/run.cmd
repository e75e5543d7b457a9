@rem The same as `run`, for cmd and PowerShell.
@"%~dp0bootstrap.cmd" run %*
