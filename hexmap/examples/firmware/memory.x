/* What the micro:bit (Cortex-M0) has. It also fits the MPS2 AN386 (Cortex-M4F). */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
