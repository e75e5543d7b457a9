/** A name that shows, under the pointer, the key that it has in files and scripts. */
export const Named = ({ name, of }: { name?: string; of: string }) => (
  <span class="named" title={of}>
    {name ?? of}
  </span>
);
