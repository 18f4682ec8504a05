cmake_minimum_required(VERSION 3.25)
project(predict LANGUAGES CXX)

find_package(linkjam 1.0 REQUIRED)

add_executable(predict predict.cpp)
target_link_libraries(predict PRIVATE linkjam::linkjam)
