/* Forgets everything and stands at the start. Call it before any other function. */
void Strategy_reset(mouse_sensors sensors);

/* Takes the walls of the cell that the last move led to, and gives the next move. It does not
   block, so a robot may ask about the cell that it is about to enter while it is still moving. */
mouse_move Strategy_step(uint8_t walls);

/* The last move hit a wall after so many whole cells. The wall is recorded and the run ends. */
void Strategy_crashed(uint8_t cells_driven);

/* The robot was picked up during the last move. The run ends. */
void Strategy_picked_up(void);

/* The robot is back at its start, and takes up its current phase again with all that it knew. */
void Strategy_restart(void);

/* The robot is back at its start, and begins its first phase again with the map that it has. */
void Strategy_run_again(void);

/* Writes the map as Strategy_MAP_BYTES bytes, in order. The Java engine writes the same ones. */
void Strategy_save_map(mouse_byte_writer writer);

/* Begins a new run with a saved map, whose walls can be doubted. It reads the bytes twice, and
   changes nothing if it refuses them. */
mouse_restoring Strategy_restore_map(mouse_byte_reader reader);

/* The cell that the last move leads to, or where the run ended. */
uint8_t Strategy_x(void);
uint8_t Strategy_y(void);

/* The number of the current phase's line in the strategy, from 1; 0 before the first step. */
uint16_t Strategy_phase(void);
#if USES(begin_race)

/* After a move that has a route: its motion commands one by one, up to MOUSE_STOP. The robot may
   make the move's turn on the spot and drive these in place of the sprint's moves. */
mouse_leg Strategy_next_leg(void);

/* The robot has driven the whole route. */
void Strategy_drove_route(void);

/* The robot hit a wall after crossing so many passages of the route. The run ends. */
void Strategy_crashed_on_route(uint16_t cells_driven);
#endif
