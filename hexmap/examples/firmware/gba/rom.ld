/* Code runs about twice as fast from the internal RAM as from the cartridge. So all of it that a frame spends time in is
   copied there at the start. The game has no statics: it lives on the stack, at the other end of that RAM. */
ENTRY(start)
MEMORY
{
  ROM : ORIGIN = 0x08000000, LENGTH = 32M
  FAST : ORIGIN = 0x03000000, LENGTH = 32K - 256 - 5K /* The BIOS takes 256 bytes, and the stack 5 KiB. */
}
SECTIONS
{
  .text :
  {
    KEEP(*(.header))
    *(.text.*push_out* .text.*Region* .text.*leap* .text.*exposed_face* .text.*is_wedge* .text.*div_rem* .text.*think* .text.*chase* .text.*is_buried* .text.*broken_column* .text.*shoot* .text.*along*)
    . = ALIGN(4);
  } > ROM
  .fast : ALIGN(4) { fast_start = .; *(.text .text.*) *(.rodata .rodata.*) . = ALIGN(4); fast_end = .; } > FAST AT > ROM
  fast_source = LOADADDR(.fast);
  .statics : { *(.data .data.* .bss .bss.*) } > FAST
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
ASSERT(SIZEOF(.statics) == 0, "nothing sets up statics")
