# Rolls the dice where everyone can see that nobody chose them. Start it from the Actions tab.
name: Roll the dice

on:
  workflow_dispatch:
    inputs:
      campaign:
        description: The campaign's folder in campaigns/. Leave it empty to roll for all.
        type: string
      take-defaults:
        description: Go past choices that nobody has made, taking their defaults
        type: boolean
        default: false

permissions: {}

concurrency:
  group: dice

jobs:
  roll:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - name: Keep to the default branch
        if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: |
          echo "::error::Dice are rolled on the default branch only."
          exit 1
      - uses: actions/checkout@v7
        with:
          # The branch's head, so that a re-run cannot roll the same dice again.
          ref: ${{ github.ref }}
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --no-audit --no-fund --no-save
      - name: Roll
        env:
          CHRONICLE_KEY: ${{ secrets.CHRONICLE_KEY }}
          CAMPAIGN: ${{ inputs.campaign }}
          TAKE_DEFAULTS: ${{ inputs.take-defaults && '--take-defaults' || '' }}
        run: npx --no -- chronicle roll "campaigns/$CAMPAIGN" ${TAKE_DEFAULTS:+"$TAKE_DEFAULTS"} > "$RUNNER_TEMP/rolled"
      - name: Record
        run: |
          git add campaigns
          if git diff --cached --quiet; then exit 0; fi
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit --quiet -m 'Roll the dice' -m "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          git push --quiet
      # Not before the push, so that nobody can see how things went and cancel the run.
      - name: Say what was rolled
        run: sed 's/^/    /' "$RUNNER_TEMP/rolled" | tee -a "$GITHUB_STEP_SUMMARY"

  # A push made by a workflow starts no other, so this one publishes the dice itself.
  publish:
    needs: roll
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
    secrets:
      CHRONICLE_KEY: ${{ secrets.CHRONICLE_KEY }}
