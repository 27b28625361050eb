# Publishes the site whenever the default branch changes. A failed build leaves the old site up.
name: Publish the site

on:
  push:
  workflow_dispatch:
  workflow_call:
    secrets:
      CHRONICLE_KEY:
        required: false

permissions: {}

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's head, so that dice rolled in this run are in, and a re-run never puts an old site up.
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --no-audit --no-fund
      - name: Check
        run: npx --no -- chronicle check
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          CHRONICLE_KEY: ${{ secrets.CHRONICLE_KEY }}
          SITE: ${{ steps.pages.outputs.base_url }}
        run: npx --no -- chronicle build --site "$SITE"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
