; Installs for one user, with no administrator rights. Games live elsewhere and are never touched.
; With /S, the installer and the uninstaller ask nothing and show nothing.
Unicode true
!ifndef VERSION
  !error "Pass -DVERSION=1.2.3 and -DNUMBERS=1.2.3.0, as packaging/build.py does."
!endif
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\DiceGames"
!define PUBLISHER "The Dice Games authors"
!define MUI_ICON "..\..\build\made\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Dice Games.exe"
!include LogicLib.nsh
!include MUI2.nsh

Name "Dice Games"
OutFile "..\..\dist\dicegames-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Dice Games"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "Dice Games"
VIAddVersionKey FileDescription "Dice Games installer"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey LegalCopyright "MIT licence"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"

!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running, which is how this finds out.
!macro WaitUntilClosed program
  ${Do}
    ${IfNot} ${FileExists} "$INSTDIR\${program}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Dice Games is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
      Abort "Dice Games is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveLibraries
  !insertmacro WaitUntilClosed "Dice Games.exe"
  !insertmacro WaitUntilClosed "dicegames.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  ; An upgrade must not mix its libraries with the last version's.
  !insertmacro RemoveLibraries
  SetOutPath "$INSTDIR"
  File /r "..\..\dist\dicegames\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Dice Games.lnk" "$INSTDIR\Dice Games.exe"
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Dice Games"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\Dice Games.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegStr HKCU "${UNINSTALL}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveLibraries
  Delete "$INSTDIR\Dice Games.exe"
  Delete "$INSTDIR\dicegames.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Dice Games.lnk"
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
