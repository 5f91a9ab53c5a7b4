# One build at a time works on a lesson: make locks its folder, and starts again inside the lock.

$(or $(MAKECMDGOALS),all): locked ;

locked: export LOCKED := $(FOLDER)
locked: export LOCKED_LESSON := $(LESSON)
locked: export LOCATED := $(LOCATED)
locked:
	exec 9<$(HOME_DIR).
	flock --nonblock 9 || { $(say) wait "for another build of $$LESSON"; flock 9; }
	exec $(MAKE) --no-print-directory $(MAKECMDGOALS)

.PHONY: locked $(or $(MAKECMDGOALS),all)
