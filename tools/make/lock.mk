# One build at a time works on a lesson: make locks its folder, and starts again inside the lock.

$(GOALS): goals ;

# Documents are made side by side, unless -j says otherwise or another goal must keep its turn.
ORDERED := $(filter-out all $(EDITIONS) slides translations student runner audit published %.html %.pdf %.docx %.epub,$(MAKECMDGOALS))
SIDE_BY_SIDE = $(if $(ORDERED)$(filter -j%,$(MAKEFLAGS)),,-j"$$(nproc)")

goals: export LOCKED := $(FOLDER)
goals: export LOCKED_LESSON := $(LESSON)
goals: export LOCATED := $(LOCATED)
goals:
	exec 9<$(HOME_DIR).
	flock --nonblock 9 || { $(say) wait "for another build of $$LESSON"; flock 9; }
	exec $(MAKE) --no-print-directory $(SIDE_BY_SIDE) $(MAKECMDGOALS)

.PHONY: goals $(GOALS)
