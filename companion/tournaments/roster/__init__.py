"""Reading a sign-up sheet, as people really save one."""
