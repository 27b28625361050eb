# Publishes the site. "Take letters" starts it whenever the default branch has changed.
# A campaign with a fault is published as it last was sound.
name: Publish the site

on:
  workflow_dispatch:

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
      commit: ${{ steps.checkout.outputs.commit }}
      site: ${{ steps.pages.outputs.base_url }}
      has-channel: ${{ secrets.DISCORD_WEBHOOK != '' }}
    steps:
      - id: checkout
        uses: actions/checkout@v7
        with:
          # The branch's head, so that a re-run never puts an old site up.
          ref: ${{ github.ref }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --ignore-scripts --no-audit --no-fund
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

  announce:
    needs: [build, deploy]
    if: needs.build.outputs.has-channel == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      # To note what has been announced, on no branch.
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ needs.build.outputs.commit }}
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --ignore-scripts --no-audit --no-fund --no-save
      - name: Tell Discord
        env:
          CHRONICLE_KEY: ${{ secrets.CHRONICLE_KEY }}
          DISCORD_WEBHOOK: ${{ secrets.DISCORD_WEBHOOK }}
          SITE: ${{ needs.build.outputs.site }}
        run: npx --no -- chronicle discord --site "$SITE"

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
