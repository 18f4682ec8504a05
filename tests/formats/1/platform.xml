<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<!--
  sample: Two leaves and a spine. This file holds 4 of its 4 nodes: 8 hosts, one for each rank, with
  the links inside each node and every route. Stock SimGrid ignores the linkjam.* properties, and
  comes closest for large messages between nodes; see docs/simgrid-xml.md in linkjam.

  Generated. To write it again (XML forbids two hyphens here; a shell drops the backslashes):
    linkjam export machine.toml -\-ranks 8 -\-out platform.xml
-->
<platform version="4.1">
<config>
<prop id="network/crosstraffic" value="0"/>
<prop id="network/optim" value="Full"/>
<prop id="network/weight-S" value="0"/>
<prop id="network/TCP-gamma" value="0"/>
<prop id="smpi/bw-factor" value="0:1"/>
<prop id="smpi/lat-factor" value="0:1;16400:4"/>
<prop id="smpi/async-small-thresh" value="16385"/>
<prop id="smpi/send-is-detached-thresh" value="16385"/>
<prop id="smpi/os" value="0:0:0;16384:0:0"/>
<prop id="smpi/ois" value="0:0:0;16384:0:0"/>
<prop id="smpi/or" value="0:0:0;16384:0:0"/>
<prop id="smpi/simulate-computation" value="no"/>
</config>
<zone id="machine" routing="Full">
<prop id="linkjam.format" value="1"/>
<prop id="linkjam.name" value="sample"/>
<prop id="linkjam.title" value="Two leaves and a spine"/>
<prop id="linkjam.mpi.between-nodes.handshake" value="10 us"/>
<prop id="linkjam.mpi.eager-limit" value="16 KiB"/>
<prop id="linkjam.node.ranks" value="2"/>
<zone id="links" routing="Full">
<link id="0" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="n0-&gt;leaf0"/><prop id="linkjam.class" value="node cable"/></link>
<link id="1" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="leaf0-&gt;n0"/><prop id="linkjam.class" value="node cable"/></link>
<link id="2" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="n1-&gt;leaf0"/><prop id="linkjam.class" value="node cable"/></link>
<link id="3" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="leaf0-&gt;n1"/><prop id="linkjam.class" value="node cable"/></link>
<link id="4" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="n2-&gt;leaf1"/><prop id="linkjam.class" value="node cable"/></link>
<link id="5" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="leaf1-&gt;n2"/><prop id="linkjam.class" value="node cable"/></link>
<link id="6" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="n3-&gt;leaf1"/><prop id="linkjam.class" value="node cable"/></link>
<link id="7" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="leaf1-&gt;n3"/><prop id="linkjam.class" value="node cable"/></link>
<link id="8" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="leaf0-&gt;spine0"/><prop id="linkjam.class" value="switch cable"/></link>
<link id="9" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="spine0-&gt;leaf0"/><prop id="linkjam.class" value="switch cable"/></link>
<link id="10" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="leaf1-&gt;spine0"/><prop id="linkjam.class" value="switch cable"/></link>
<link id="11" bandwidth="2000000000Bps" latency="1e-06s"><prop id="linkjam.name" value="spine0-&gt;leaf1"/><prop id="linkjam.class" value="switch cable"/></link>
<link id="12" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n0.send0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="13" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n0.send1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="14" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n1.send0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="15" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n1.send1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="16" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n2.send0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="17" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n2.send1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="18" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n3.send0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="19" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n3.send1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="20" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n0.receive0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="21" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n0.receive1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="22" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n1.receive0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="23" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n1.receive1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="24" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n2.receive0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="25" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n2.receive1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="26" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n3.receive0"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
<link id="27" bandwidth="200000000000Bps" latency="0s"><prop id="linkjam.name" value="n3.receive1"/><prop id="linkjam.class" value="copy engine"/><prop id="linkjam.follows-cache" value="yes"/></link>
</zone>
<zone id="z0" routing="Full">
<host id="n0.0" speed="1Gf"><prop id="linkjam.host" value="0"/></host>
<host id="n0.1" speed="1Gf"><prop id="linkjam.host" value="1"/></host>
<router id="g0"/>
<route src="n0.0" dst="g0" symmetrical="NO"><link_ctn id="12"/></route>
<route src="g0" dst="n0.0" symmetrical="NO"><link_ctn id="20"/></route>
<route src="n0.0" dst="n0.1" symmetrical="NO"><link_ctn id="12"/><link_ctn id="21"/></route>
<route src="n0.1" dst="g0" symmetrical="NO"><link_ctn id="13"/></route>
<route src="g0" dst="n0.1" symmetrical="NO"><link_ctn id="21"/></route>
<route src="n0.1" dst="n0.0" symmetrical="NO"><link_ctn id="13"/><link_ctn id="20"/></route>
</zone>
<zone id="z1" routing="Full">
<host id="n1.0" speed="1Gf"><prop id="linkjam.host" value="2"/></host>
<host id="n1.1" speed="1Gf"><prop id="linkjam.host" value="3"/></host>
<router id="g1"/>
<route src="n1.0" dst="g1" symmetrical="NO"><link_ctn id="14"/></route>
<route src="g1" dst="n1.0" symmetrical="NO"><link_ctn id="22"/></route>
<route src="n1.0" dst="n1.1" symmetrical="NO"><link_ctn id="14"/><link_ctn id="23"/></route>
<route src="n1.1" dst="g1" symmetrical="NO"><link_ctn id="15"/></route>
<route src="g1" dst="n1.1" symmetrical="NO"><link_ctn id="23"/></route>
<route src="n1.1" dst="n1.0" symmetrical="NO"><link_ctn id="15"/><link_ctn id="22"/></route>
</zone>
<zone id="z2" routing="Full">
<host id="n2.0" speed="1Gf"><prop id="linkjam.host" value="4"/></host>
<host id="n2.1" speed="1Gf"><prop id="linkjam.host" value="5"/></host>
<router id="g2"/>
<route src="n2.0" dst="g2" symmetrical="NO"><link_ctn id="16"/></route>
<route src="g2" dst="n2.0" symmetrical="NO"><link_ctn id="24"/></route>
<route src="n2.0" dst="n2.1" symmetrical="NO"><link_ctn id="16"/><link_ctn id="25"/></route>
<route src="n2.1" dst="g2" symmetrical="NO"><link_ctn id="17"/></route>
<route src="g2" dst="n2.1" symmetrical="NO"><link_ctn id="25"/></route>
<route src="n2.1" dst="n2.0" symmetrical="NO"><link_ctn id="17"/><link_ctn id="24"/></route>
</zone>
<zone id="z3" routing="Full">
<host id="n3.0" speed="1Gf"><prop id="linkjam.host" value="6"/></host>
<host id="n3.1" speed="1Gf"><prop id="linkjam.host" value="7"/></host>
<router id="g3"/>
<route src="n3.0" dst="g3" symmetrical="NO"><link_ctn id="18"/></route>
<route src="g3" dst="n3.0" symmetrical="NO"><link_ctn id="26"/></route>
<route src="n3.0" dst="n3.1" symmetrical="NO"><link_ctn id="18"/><link_ctn id="27"/></route>
<route src="n3.1" dst="g3" symmetrical="NO"><link_ctn id="19"/></route>
<route src="g3" dst="n3.1" symmetrical="NO"><link_ctn id="27"/></route>
<route src="n3.1" dst="n3.0" symmetrical="NO"><link_ctn id="19"/><link_ctn id="26"/></route>
</zone>
<zoneRoute src="z0" dst="z1" gw_src="g0" gw_dst="g1" symmetrical="NO"><link_ctn id="0"/><link_ctn id="3"/></zoneRoute>
<zoneRoute src="z0" dst="z2" gw_src="g0" gw_dst="g2" symmetrical="NO"><link_ctn id="0"/><link_ctn id="8"/><link_ctn id="11"/><link_ctn id="5"/></zoneRoute>
<zoneRoute src="z0" dst="z3" gw_src="g0" gw_dst="g3" symmetrical="NO"><link_ctn id="0"/><link_ctn id="8"/><link_ctn id="11"/><link_ctn id="7"/></zoneRoute>
<zoneRoute src="z1" dst="z0" gw_src="g1" gw_dst="g0" symmetrical="NO"><link_ctn id="2"/><link_ctn id="1"/></zoneRoute>
<zoneRoute src="z1" dst="z2" gw_src="g1" gw_dst="g2" symmetrical="NO"><link_ctn id="2"/><link_ctn id="8"/><link_ctn id="11"/><link_ctn id="5"/></zoneRoute>
<zoneRoute src="z1" dst="z3" gw_src="g1" gw_dst="g3" symmetrical="NO"><link_ctn id="2"/><link_ctn id="8"/><link_ctn id="11"/><link_ctn id="7"/></zoneRoute>
<zoneRoute src="z2" dst="z0" gw_src="g2" gw_dst="g0" symmetrical="NO"><link_ctn id="4"/><link_ctn id="10"/><link_ctn id="9"/><link_ctn id="1"/></zoneRoute>
<zoneRoute src="z2" dst="z1" gw_src="g2" gw_dst="g1" symmetrical="NO"><link_ctn id="4"/><link_ctn id="10"/><link_ctn id="9"/><link_ctn id="3"/></zoneRoute>
<zoneRoute src="z2" dst="z3" gw_src="g2" gw_dst="g3" symmetrical="NO"><link_ctn id="4"/><link_ctn id="7"/></zoneRoute>
<zoneRoute src="z3" dst="z0" gw_src="g3" gw_dst="g0" symmetrical="NO"><link_ctn id="6"/><link_ctn id="10"/><link_ctn id="9"/><link_ctn id="1"/></zoneRoute>
<zoneRoute src="z3" dst="z1" gw_src="g3" gw_dst="g1" symmetrical="NO"><link_ctn id="6"/><link_ctn id="10"/><link_ctn id="9"/><link_ctn id="3"/></zoneRoute>
<zoneRoute src="z3" dst="z2" gw_src="g3" gw_dst="g2" symmetrical="NO"><link_ctn id="6"/><link_ctn id="5"/></zoneRoute>
</zone>
</platform>
