# Publishes the site whenever the default branch changes. A campaign with a fault is published as it last was sound.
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
    outputs:
      faulty: ${{ steps.build.outputs.faulty }}
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's head, so that dice rolled in this run are in, and a re-run never puts an old site up.
          ref: ${{ github.ref }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --no-audit --no-fund
      # It marks the faults and lists them in the summary. What they cost is for the build to decide.
      - name: Check
        run: npx --no -- chronicle check || true
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        id: build
        env:
          CHRONICLE_KEY: ${{ secrets.CHRONICLE_KEY }}
          SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          if npx --no -- chronicle build --site "$SITE"; then exit 0; fi

          # Each campaign goes back to its last sound commit, in this checkout alone. One that has none is left out.
          export GIT_LITERAL_PATHSPECS=1
          for campaign in [Cc]ampaigns/*; do
            for commit in $(git rev-list --first-parent HEAD -- "$campaign"); do
              git restore --source "$commit" --staged --worktree -- "$campaign" || continue
              if npx --no -- chronicle check --json "$campaign" > "$RUNNER_TEMP/faults" 2>&1; then continue 2; fi
              # No older commit mends a wrong key.
              if grep --quiet '"code": "wrong-key"' "$RUNNER_TEMP/faults"; then exit 1; fi
            done
            rm -rf -- "$campaign"
          done
          npx --no -- chronicle build --site "$SITE"
          echo 'faulty=true' >> "$GITHUB_OUTPUT"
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

  # A run that fails is how GitHub tells the organiser.
  report:
    needs: build
    if: needs.build.outputs.faulty
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - name: Say that a campaign is held up
        run: |
          echo "::error::A campaign has faults, so it is published as of its last sound commit. The build's log lists them."
          exit 1
