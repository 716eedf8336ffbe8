; Lists Butai under "Open with" for MMD's file types. The program that a double click starts stays as it is.

!macro forMmdTypes ACTION
  !insertmacro ${ACTION} "pmd" "PMD model"
  !insertmacro ${ACTION} "pmm" "MikuMikuDance project"
  !insertmacro ${ACTION} "pmx" "PMX model"
  !insertmacro ${ACTION} "vmd" "MikuMikuDance motion"
  !insertmacro ${ACTION} "vpd" "MikuMikuDance pose"
!macroend

!macro offerOpenWith EXT DESCRIPTION
  WriteRegStr SHELL_CONTEXT "Software\Classes\Butai.${EXT}" "" "${DESCRIPTION}"
  ; In spite of its name, this value stops Windows from choosing Butai for a type that has no default yet.
  WriteRegNone SHELL_CONTEXT "Software\Classes\Butai.${EXT}" "AllowSilentDefaultTakeOver"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Butai.${EXT}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Butai.${EXT}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegNone SHELL_CONTEXT "Software\Classes\.${EXT}\OpenWithProgids" "Butai.${EXT}"
!macroend

!macro withdrawOpenWith EXT DESCRIPTION
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXT}\OpenWithProgids" "Butai.${EXT}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Butai.${EXT}"
!macroend

!macro customInstall
  !insertmacro forMmdTypes offerOpenWith
  ; SHCNE_ASSOCCHANGED makes Explorer read the associations again. The uninstaller sends it by itself.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customUnInstall
  !insertmacro forMmdTypes withdrawOpenWith
!macroend
