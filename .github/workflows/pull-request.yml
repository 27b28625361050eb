# Tells whoever merges a pull request whether it is sound and what it does. It has no secrets and can write nothing.
name: Check a pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          # The pull request as it would be merged, and the commit that it would be merged into.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --ignore-scripts --no-audit --no-fund --no-save
      - name: Check
        run: npx --no -- chronicle check
      - name: Say what it changes
        if: ${{ !cancelled() }}
        env:
          AUTHOR: ${{ github.event.pull_request.user.login }}
        run: npx --no -- chronicle diff --base HEAD^1 --author "$AUTHOR" >> "$GITHUB_STEP_SUMMARY"
      - name: Build a preview
        run: npx --no -- chronicle build --partial --draft
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
          retention-days: 7
