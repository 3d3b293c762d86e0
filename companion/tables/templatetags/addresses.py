"""For a page that gives an address to phones."""

from django import template

from companion.tables.common import addresses

register = template.Library()
register.filter(addresses.phones_can_open)
