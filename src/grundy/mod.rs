//! Sprague-Grundy values.
