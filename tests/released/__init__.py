"""What users stored with an earlier release still opens."""
