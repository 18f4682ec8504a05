// predict MACHINE BENCHMARK BYTES prints the time in microseconds, summed over the benchmark's phases.
#include <iostream>
#include <linkjam/linkjam.hpp>

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: predict MACHINE BENCHMARK BYTES\n";
    return 2;
  }
  try {
    linkjam::RunOptions options;
    options.observer.on_warning = [](const std::string& warning) { std::cerr << warning << '\n'; };
    const linkjam::SharedMachine machine = linkjam::load_machine(argv[1], {}, options.observer);
    const linkjam::Workload workload{.benchmark = argv[2], .options = {{"sizes", argv[3]}}};

    double microseconds = 0;
    for (const linkjam::Result& result : linkjam::run(machine, workload, options)) {
      microseconds += result.metric == "time" ? result.value : 0;
    }
    std::cout << std::fixed << microseconds << '\n';
    return 0;
  } catch (const linkjam::InputError& error) {
    std::cerr << "predict: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "predict: " << error.what() << '\n';
    return 1;
  }
}
