"""What every layer needs: errors, argument checks, declarations and spelling."""
