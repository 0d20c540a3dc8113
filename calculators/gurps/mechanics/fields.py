from ..views.fields import level_field

__all__ = ["level_field"]
