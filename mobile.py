"""Where `flet build apk` and `flet build ipa` start. Flet wants this file at the top of the project."""

from views.launch.native import run

run()
