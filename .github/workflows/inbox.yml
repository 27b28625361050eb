# The only workflow that changes a campaign. It takes the letters in issues, rolls dice, keeps deadlines and has the site published.
name: Take letters

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created]
  push:
  schedule:
    # Not on the hour, when GitHub drops most scheduled runs.
    - cron: '23 * * * *'
  workflow_dispatch:
    inputs:
      roll:
        description: To roll a campaign's dice by hand, its folder in campaigns/
        type: string
      take-defaults:
        description: Roll past choices that nobody has made, taking their defaults
        type: boolean
        default: false

permissions: {}

jobs:
  take:
    if: github.event_name == 'schedule' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 20
    # GitHub keeps only the newest run that waits. That loses nothing, since each run reads all the open issues.
    concurrency:
      group: inbox
    permissions:
      actions: write
      contents: write
      issues: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --ignore-scripts --no-audit --no-fund --no-save
      - name: Take
        env:
          CHRONICLE_KEY: ${{ secrets.CHRONICLE_KEY }}
          DISCORD_WEBHOOK: ${{ secrets.DISCORD_WEBHOOK }}
          GITHUB_TOKEN: ${{ github.token }}
          ROLL: ${{ inputs.roll }}
          TAKE_DEFAULTS: ${{ inputs.take-defaults && '--take-defaults' || '' }}
        run: npx --no -- chronicle inbox --roll="$ROLL" ${TAKE_DEFAULTS:+"$TAKE_DEFAULTS"}
