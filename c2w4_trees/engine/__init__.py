"""Trees, forests and boosting for any table. Import them from `mlclass.models`."""
