def walk(node: "Node | None") -> None:
    if node is None:
        return
    if order == "pre":
        visited.append(node.value)
    walk(node.left)
    if order == "in":
        visited.append(node.value)
    walk(node.right)
    if order == "post":
        visited.append(node.value)


class Node:
    """The search tree that inserting the values in turn makes."""

    def __init__(self, values: list[int]) -> None:
        self.value, *rest = values
        less = [value for value in rest if value < self.value]
        more = [value for value in rest if value >= self.value]
        self.left = Node(less) if less else None
        self.right = Node(more) if more else None


values: list[int] = []
order = "in"
root = Node(values) if values else None
visited: list[int] = []
