; Installs for one user, with no administrator. windows.sh defines TREE, REMOVALS, ICON, OUTPUT and VERSION.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Footlight"
!define CLASSES "Software\Classes"

Name "Footlight"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Footlight"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Footlight ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\footlight.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

!macro Text name english german spanish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_GERMAN} "${german}"
  LangString ${name} ${LANG_SPANISH} "${spanish}"
!macroend
!insertmacro Text Game "Footlight game" "Footlight-Spiel" "Juego de Footlight"
!insertmacro Text Play "Play" "Spielen" "Jugar"
!insertmacro Text Edit "Edit in Footlight" "In Footlight bearbeiten" "Editar en Footlight"
!insertmacro Text StillOpen "Footlight is still open. Close it, and try again." \
  "Footlight ist noch geöffnet. Schließe es und versuche es erneut." \
  "Footlight sigue abierto. Ciérralo y vuelve a intentarlo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Footlight"
VIAddVersionKey /LANG=0 "FileDescription" "Footlight Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Footlight project"

; A program that is running cannot be opened for writing.
!macro AwaitEditorsEnd
  ${DoWhile} ${FileExists} "$INSTDIR\footlight-editor.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\footlight-editor.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro AwaitEditorsEnd
  ; An earlier version may have files that this one lacks.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; Where the shortcuts start.
  CreateShortcut "$SMPROGRAMS\Footlight.lnk" "$INSTDIR\footlight.exe"
  ; On the user's own PATH, the DLLs could be mistaken for those of other programs.
  CreateShortcut "$SMPROGRAMS\Footlight Command Prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

  WriteRegStr HKCU "${CLASSES}\.footlight" "" "Footlight.Game"
  WriteRegStr HKCU "${CLASSES}\Footlight.Game" "" "$(Game)"
  WriteRegStr HKCU "${CLASSES}\Footlight.Game\DefaultIcon" "" "$INSTDIR\footlight.exe,0"
  WriteRegStr HKCU "${CLASSES}\Footlight.Game\shell\open" "" "$(Play)"
  WriteRegStr HKCU "${CLASSES}\Footlight.Game\shell\open\command" "" \
    '"$INSTDIR\lib\footlight\windows\footlight-player.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\Footlight.Game\shell\edit" "" "$(Edit)"
  WriteRegStr HKCU "${CLASSES}\Footlight.Game\shell\edit\command" "" '"$INSTDIR\footlight.exe" "%1"'
  ; For game.json, under "Open with". JSON files keep the program that they have.
  WriteRegStr HKCU "${CLASSES}\Applications\footlight.exe\shell\open\command" "" '"$INSTDIR\footlight.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\Applications\footlight.exe\SupportedTypes" ".json" ""
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Footlight"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\footlight.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Footlight project"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro AwaitEditorsEnd
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; A later installation in another folder has taken these over.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Footlight.lnk"
    Delete "$SMPROGRAMS\Footlight Command Prompt.lnk"
    ReadRegStr $0 HKCU "${CLASSES}\.footlight" ""
    ${If} $0 == "Footlight.Game"
      DeleteRegValue HKCU "${CLASSES}\.footlight" ""
      DeleteRegKey /ifempty HKCU "${CLASSES}\.footlight"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\Footlight.Game"
    DeleteRegKey HKCU "${CLASSES}\Applications\footlight.exe"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceAssociations
  ${EndIf}
SectionEnd
