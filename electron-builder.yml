# `npm run dist` builds the installers for the system that it runs on.
appId: app.butai.editor
productName: Butai
artifactName: butai-${version}-${os}-${arch}.${ext}
copyright: Copyright © 2026 The Butai authors
icon: electron/icon.png
directories:
  output: release
# The bundles hold their dependencies.
files:
  - dist/electron/**
  - dist/page/**
  - "!**/*.map"
  - "!node_modules/**"
# Outside the archive, where a person can read them. The packager adds Electron's and Chromium's own.
extraResources:
  - from: LICENSE
    to: licences/Butai.txt
  - from: dist/page/NOTICES.txt
    to: licences/page.txt
  - from: dist/electron/NOTICES.txt
    to: licences/shell.txt
asar: true
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping fuses breaks the ad hoc signature without which Apple silicon will not start an unsigned build.
  resetAdHocDarwinSignature: true

# One entry per extension, each with a MIME type: Linux skips any other.
# Windows ignores `rank` and makes Butai the default for every entry that it sees, so MMD's types are listed under mac and linux.
fileAssociations:
  - ext: butai
    name: Butai project
    description: Butai project
    mimeType: application/x-butai
    role: Editor
    rank: Owner

win:
  target: [nsis, zip]
nsis:
  oneClick: false
  # File associations need it.
  perMachine: true
  allowToChangeInstallationDirectory: true
  include: electron/open-with.nsh
mac:
  target: [dmg]
  category: public.app-category.graphics-design
  fileAssociations: &mmdTypes
    - ext: vmd
      name: MikuMikuDance motion
      description: MikuMikuDance motion
      mimeType: application/x-mmd-vmd
      role: Editor
      rank: Alternate
    - ext: vpd
      name: MikuMikuDance pose
      description: MikuMikuDance pose
      mimeType: application/x-mmd-vpd
      role: Editor
      rank: Alternate
    - ext: pmx
      name: PMX model
      description: PMX model
      mimeType: application/x-mmd-pmx
      role: Viewer
      rank: Alternate
    - ext: pmd
      name: PMD model
      description: PMD model
      mimeType: application/x-mmd-pmd
      role: Viewer
      rank: Alternate
    - ext: pmm
      name: MikuMikuDance project
      description: MikuMikuDance project
      mimeType: application/x-mmd-pmm
      role: Viewer
      rank: Alternate
linux:
  target: [AppImage, tar.gz]
  category: Graphics
  syncDesktopName: true
  fileAssociations: *mmdTypes
