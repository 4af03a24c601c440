## The terminal game and plain mode

