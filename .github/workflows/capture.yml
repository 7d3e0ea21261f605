name: Capture the reference app

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
    inputs:
      full:
        description: Capture the whole matrix, which takes hours
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  capture:
    runs-on: macos-15
    timeout-minutes: 350
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: brew install cameroncooke/axe/axe
      - run: bin/portproof doctor xcode simulators bridge disk --project reference
      - run: bin/portproof capture --project reference --out capture ${{ inputs.full && '--full' || '' }}
      - if: ${{ !cancelled() && hashFiles('capture/report.md') != '' }}
        run: cat capture/report.md >>"$GITHUB_STEP_SUMMARY"
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: capture-with-logs
          path: capture/cells
      - run: bin/portproof capture export capture.zip --project reference --out capture
      - uses: actions/upload-artifact@v4
        with:
          name: capture
          path: capture.zip

  verify:
    needs: capture
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: capture
      - run: sudo apt-get update && sudo apt-get install -y tesseract-ocr
      - run: npm ci --ignore-scripts && npm run build
        working-directory: reference/web
      - run: unzip -q capture.zip -d capture
      - run: bin/portproof capture adopt --project reference --out capture
      - run: bin/portproof verify --project reference --out verified
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: verified
