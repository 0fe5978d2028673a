footlight_tests(engine_sim)
