// Errors in a file's metadata.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expected identifier key in file metadata dictionary}}
{-# 1 #-}

// -----
// expected-error @+1 {{unknown key 'colours' in file metadata dictionary}}
{-# colours: {} #-}

// -----
// expected-error @+1 {{expected identifier key for 'resource' entry}}
{-# dialect_resources: { 1 } #-}

// -----
// expected-error @+1 {{dialect 'nowhere' is unknown}}
{-# dialect_resources: { nowhere: {} } #-}

// -----
// expected-error @+1 {{expected ':'}}
{-# dialect_resources: { builtin: { key "0x" } } #-}

// -----
// expected-error @+1 {{expected identifier key for 'external_resources' entry}}
{-# external_resources: { tool: { 1: true } } #-}

// -----
// expected-error @+1 {{expected string value for key 'key'}}
{-# external_resources: { tool: { key: 1 } } #-}
