//! Any bytes are a world or an error, and a world survives being saved.

#![no_main]

use life_engine::World;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(world) = World::decode(bytes) {
        let again = World::from_save_string(&world.to_save_string()).expect("a save to open");
        let facts = |world: &World| (world.population(), world.bounds(), world.generation());
        assert_eq!(facts(&again), facts(&world));
    }
});
