# A layer is a library made of one folder. It can include only its own headers and those of the layers that it
# links, because each layer's include path holds nothing but a link to its own folder.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES;EXCEPT")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  list(REMOVE_ITEM sources ${layer_EXCEPT})
  set(include_folder ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_folder})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${include_folder}/${name} SYMBOLIC)
  add_library(linkjam_${name} STATIC ${sources})
  target_include_directories(linkjam_${name} PUBLIC ${include_folder})
  list(TRANSFORM layer_USES PREPEND linkjam_)
  target_link_libraries(linkjam_${name} PUBLIC ${layer_USES} fmt::fmt PRIVATE ${layer_LIBRARIES})
endfunction()

add_layer(core LIBRARIES Boost::headers PkgConfig::xxHash Threads::Threads tomlplusplus::tomlplusplus)
add_layer(fabric USES core)
add_layer(topology USES fabric LIBRARIES Boost::headers ${METIS_LIBRARY})
add_layer(routing USES topology LIBRARIES Boost::headers)
add_layer(traffic USES fabric)
add_layer(machine USES routing traffic LIBRARIES pugixml::pugixml)
add_layer(smpi USES machine)
add_layer(flow USES machine)
add_layer(study USES smpi flow LIBRARIES PkgConfig::NLopt)
add_layer(report USES study LIBRARIES nlohmann_json::nlohmann_json)
add_layer(cli USES report LIBRARIES CLI11::CLI11 EXCEPT cli/main.cpp)

# Markup, styles and scripts are files of their own, compiled in so that the program needs none of them at run time.
file(GLOB assets CONFIGURE_DEPENDS report/assets/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
foreach(path IN LISTS assets)
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND asset_entries "{\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
configure_file(report/assets.cpp.in assets.cpp @ONLY)
target_sources(linkjam_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)

# The program finds the rest from its own place, so that an installed tree can move.
set(worker_folder ${CMAKE_INSTALL_LIBEXECDIR}/linkjam)
set(data_folder ${CMAKE_INSTALL_DATADIR}/linkjam)
file(RELATIVE_PATH to_worker ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/linkjam/linkjam-worker)
file(RELATIVE_PATH to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/linkjam)
set_property(SOURCE core/installation.cpp PROPERTY COMPILE_DEFINITIONS
  LINKJAM_VERSION="${PROJECT_VERSION}" LINKJAM_SOURCE="${PROJECT_SOURCE_DIR}"
  LINKJAM_INSTALLED_WORKER="${to_worker}" LINKJAM_INSTALLED_DATA="${to_data}"
  LINKJAM_SIMGRID_TOOLS="${SimGrid_PREFIX}/bin")

add_executable(linkjam cli/main.cpp)
target_link_libraries(linkjam PRIVATE linkjam_cli)

if(LINKJAM_SANITIZE)
  return()
endif()

file(GLOB worker_sources CONFIGURE_DEPENDS smpi/worker/*.cpp)
add_executable(linkjam-worker ${worker_sources})
target_link_libraries(linkjam-worker PRIVATE linkjam_smpi PkgConfig::SimGrid)
# Otherwise it gets a copy of MPI_COMM_WORLD, and the programs that it loads see the original.
target_compile_options(linkjam-worker PRIVATE -fPIC)
add_dependencies(linkjam linkjam-worker)

include(install.cmake)
