name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  ADJOIN_DEFAULT_SERVER: ${{ vars.ADJOIN_DEFAULT_SERVER }}
  VITE_ADJOIN_SITE: ${{ vars.ADJOIN_SITE }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    uses: ./.github/workflows/test.yml

  packs:
    uses: ./.github/workflows/packs.yml

  # The desktop app serves this to guests on a local network.
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: npm run web:build -- --packs=none
      - uses: actions/upload-artifact@v4
        with:
          name: web-build
          if-no-files-found: error
          path: target/web

  linux:
    needs: web
    runs-on: ubuntu-24.04
    # The packages need the C library that built them, or a newer one, so this is the oldest system
    # that they support. Unlike a runner of that age, its image isn't withdrawn.
    container:
      image: ubuntu:22.04
      options: --init --shm-size=1g
    steps:
      - name: Install what a runner would have
        shell: bash
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes build-essential ca-certificates curl git zstd
          curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - uses: actions/download-artifact@v5
        with:
          name: web-build
          path: target/web
      - run: npm run package
        env:
          ADJOIN_WEB: target/web
      - run: npm run check:install
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm

  windows:
    needs: web
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - uses: actions/download-artifact@v5
        with:
          name: web-build
          path: target/web
      - run: npm run package
        env:
          ADJOIN_WEB: target/web
      - uses: actions/upload-artifact@v4
        with:
          name: release-windows
          if-no-files-found: error
          path: |
            target/release/bundle/nsis/*.exe
            target/release/bundle/msi/*.msi

  macos:
    needs: web
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/download-artifact@v5
        with:
          name: web-build
          path: target/web
      - run: npm run package -- --target universal-apple-darwin
        env:
          ADJOIN_WEB: target/web
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg

  ios-simulator:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: npm run ios -- --target aarch64-sim --no-sign --ci
      - run: scripts/check-ios.sh src-tauri/gen/apple/build/arm64-sim/Adjoin.app
      - run: ditto -c -k --keepParent src-tauri/gen/apple/build/arm64-sim/Adjoin.app Adjoin-ios-simulator.zip
      - uses: actions/upload-artifact@v4
        with:
          name: release-ios-simulator
          if-no-files-found: error
          path: Adjoin-ios-simulator.zip

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Unpack the signing key
        env:
          KEYSTORE: ${{ secrets.ADJOIN_KEYSTORE_BASE64 }}
        run: |
          if [ -z "$KEYSTORE" ]; then
            echo "::error::Set the secret ADJOIN_KEYSTORE_BASE64, or no later release could update this APK."
            exit 1
          fi
          base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/release.jks"
          echo "ADJOIN_KEYSTORE=$RUNNER_TEMP/release.jks" >> "$GITHUB_ENV"
      - name: Build the APK
        env:
          ADJOIN_KEYSTORE_PASSWORD: ${{ secrets.ADJOIN_KEYSTORE_PASSWORD }}
          ADJOIN_KEY_ALIAS: ${{ secrets.ADJOIN_KEY_ALIAS }}
          ADJOIN_KEY_PASSWORD: ${{ secrets.ADJOIN_KEY_PASSWORD }}
        run: |
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run android
          cp src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk Adjoin.apk
      - name: Make room for the emulator
        run: rm -rf target/*-linux-android*
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: scripts/check-apk.sh Adjoin.apk
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          if-no-files-found: error
          path: Adjoin.apk

  draft:
    needs: [version, test, packs, linux, windows, macos, ios-simulator, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          path: files
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          find files -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
