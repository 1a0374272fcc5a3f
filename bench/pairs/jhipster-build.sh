#!/usr/bin/env bash
# Generates and builds the JHipster shop twice, with a Vue and a React front end over one NestJS back end.
# Usage: bench/pairs/jhipster-build.sh DIR   (about 7 minutes and 1.7 GB; finished steps are skipped on a rerun)
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:?Give the folder to build in, outside the checkout.}"
cd "$1"

step() {
  [ -e ".done-$1" ] && return
  echo "== $1"
  ("$@")
  touch ".done-$1"
}

generator() {
  mkdir -p gen && cd gen
  echo '{ "private": true }' > package.json
  # Later versions need Node 22.
  npm install generator-jhipster@8.10.0 generator-jhipster-nodejs@3.2.0
}

generate() {
  mkdir -p "$1" && cd "$1"
  sed "s/CLIENT/$1/" "$here/shop.jdl" > shop.jdl
  ../gen/node_modules/.bin/nhipster jdl shop.jdl --skip-install --skip-git --no-insight --force
}

vue() {
  generate vue
  npm install --ignore-scripts
  npm rebuild sqlite3 bcrypt --build-from-source
  # SQLite has no timestamp type.
  sed -i "s/type: 'timestamp'/type: 'datetime'/" server/src/domain/review.entity.ts
  npm run build -w server
  npm run build -w client
}

react() {
  generate react
  npm install -w client --include-workspace-root --ignore-scripts
  # The generated form calls translate() without importing it.
  sed -i "1i import { translate } from 'react-jhipster';" client/src/app/entities/product/product-update.tsx
  npm run build -w client
}

servers() {
  for client in vue react; do
    run="vue/server/run-$client"
    rm -rf "$run" && mkdir -p "$run"
    cp -r vue/server/dist "$run/dist"
    rm -rf "$run/dist/static"
    cp -r "$client/server/dist/static" "$run/dist/static"
  done
}

step generator
step vue
step react
step servers
