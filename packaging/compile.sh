#!/bin/sh
# Runs a compile command, through ccache where that is installed. Choosing here keeps the command that
# Ninja sees the same, so that installing ccache later rebuilds nothing.
if command -v ccache >/dev/null; then
    # Without these, ccache passes over every file that uses a precompiled header.
    export CCACHE_SLOPPINESS=pch_defines,time_macros
    exec ccache "$@"
fi
exec "$@"
