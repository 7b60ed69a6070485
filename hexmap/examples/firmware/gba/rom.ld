/* Everything lies in the cartridge. The game has no statics: it lives on the stack, in the fast internal RAM. */
ENTRY(start)
MEMORY { ROM : ORIGIN = 0x08000000, LENGTH = 32M }
SECTIONS
{
  .text : { KEEP(*(.header)) *(.text .text.*) *(.rodata .rodata.*) } > ROM
  .statics : { *(.data .data.* .bss .bss.*) } > ROM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
ASSERT(SIZEOF(.statics) == 0, "nothing sets up statics")
