<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<!-- A made-up cluster: 32 nodes on four leaves, with four spines. -->
<platform version="4.1">
  <cluster id="tree" prefix="node" suffix="" radical="0-31" speed="1Gf" bw="100Gbps" lat="150ns"
           sharing_policy="SPLITDUPLEX" topology="FAT_TREE" topo_parameters="2;8,4;1,4;1,1"/>
</platform>
